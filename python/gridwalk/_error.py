from __future__ import annotations


class Error(ValueError):
    """Bad input, with the command's own message. An empty `file`, or 0, means that the place is unknown."""

    def __init__(self, message: str, cause: str = "", file: str = "", line: int = 0, column: int = 0) -> None:
        super().__init__(message)
        self.cause = cause or message
        self.file = file
        self.line = line
        self.column = column
