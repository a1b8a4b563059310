from naipes_fast._names import named_fields

__all__ = ["named_fields"]
