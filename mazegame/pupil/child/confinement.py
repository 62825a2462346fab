"""A ceiling on this process's memory, and an end that takes whatever it started along with it."""

import os
import sys
from typing import NoReturn

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    class _JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("classes", wintypes.DWORD * 2),
            ("io_counters", ctypes.c_uint64 * 6),
            ("process_memory", ctypes.c_size_t),
            ("other_memory", ctypes.c_size_t * 3),
        )

    class _MemoryCounters(ctypes.Structure):
        """PROCESS_MEMORY_COUNTERS."""

        _fields_ = (
            ("counts", wintypes.DWORD * 2),
            ("peak_working_set", ctypes.c_size_t),
            ("working_set", ctypes.c_size_t),
            ("other", ctypes.c_size_t * 6),
        )

    _EXTENDED_LIMITS, _LIMIT_MEMORY, _KILL_ON_CLOSE, _NO_CRASH_DIALOG = 9, 0x100, 0x2000, 0x2

    _kernel = ctypes.WinDLL("kernel32")
    _kernel.CreateJobObjectW.restype = _kernel.GetCurrentProcess.restype = wintypes.HANDLE
    _job = wintypes.HANDLE(_kernel.CreateJobObjectW(None, None))
    _SIZE = ctypes.sizeof(_JobLimits)

    def confine(most_bytes: int) -> None:
        limits = _JobLimits(flags=_LIMIT_MEMORY | _KILL_ON_CLOSE, process_memory=most_bytes)
        _kernel.SetInformationJobObject(_job, _EXTENDED_LIMITS, ctypes.byref(limits), _SIZE)
        _kernel.AssignProcessToJobObject(_job, wintypes.HANDLE(_kernel.GetCurrentProcess()))
        _kernel.SetErrorMode(_NO_CRASH_DIALOG)

    def bytes_used() -> int:
        counters = _MemoryCounters()
        process = wintypes.HANDLE(_kernel.GetCurrentProcess())
        _kernel.K32GetProcessMemoryInfo(process, ctypes.byref(counters), ctypes.sizeof(counters))
        return int(counters.working_set)

    def leave() -> NoReturn:
        os._exit(0)  # which closes the job

else:
    import io
    import resource
    import signal

    def confine(most_bytes: int) -> None:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if sys.platform != "darwin":  # which enforces none
            _, allowed = resource.getrlimit(resource.RLIMIT_DATA)
            if allowed == resource.RLIM_INFINITY or allowed > most_bytes:
                resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, most_bytes))

    def bytes_used() -> int:
        if sys.platform == "linux":  # whose ru_maxrss begins at the size of the parent
            with io.FileIO("/proc/self/statm") as pages:
                return int(pages.read().split()[1]) * resource.getpagesize()
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss

    def leave() -> NoReturn:
        os.killpg(os.getpid(), signal.SIGKILL)  # the app made this process the head of a group
        os._exit(0)
