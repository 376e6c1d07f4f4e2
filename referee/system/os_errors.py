"""Why the operating system refused, in words that can be translated. Python reports it in English."""

import errno

from referee.text.messages import Message

_REASONS = {
    errno.ENOENT: Message("no such file or directory"),
    errno.EACCES: Message("permission denied"),
    errno.EPERM: Message("operation not permitted"),
    errno.EEXIST: Message("file exists"),
    errno.EISDIR: Message("is a directory"),
    errno.ENOTDIR: Message("not a directory"),
    errno.ENOSPC: Message("no space left on device"),
    errno.EROFS: Message("read-only file system"),
    errno.ENAMETOOLONG: Message("file name too long"),
    errno.ELOOP: Message("too many levels of symbolic links"),
    errno.EIO: Message("input/output error"),
}


def reason_for(error: Exception) -> str:
    """A clause to follow a colon. A rare cause keeps the system's own words."""
    if isinstance(error, OSError) and error.errno in _REASONS:
        return _REASONS[error.errno]
    return (getattr(error, "strerror", None) or str(error)).lower() or Message("it failed")
