"""The first screen, and the choices behind it."""
