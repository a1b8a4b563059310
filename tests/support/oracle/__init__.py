"""A second implementation of the rules, as naive as can be, to check the engine against.

It imports nothing from naipes_fast. Cards and moves are text; rules are any object with the
options as attributes.
"""
