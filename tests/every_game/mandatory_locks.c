// Preloaded into a game, this makes locks work as on Windows, where nobody can read a locked file.

#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static bool is_locked(int fd) {
    struct stat status;
    if (fstat(fd, &status) != 0 || !S_ISREG(status.st_mode)) {
        return false;
    }
    // A lock belongs to one opening of a file, so only another opening can run into it.
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", fd);
    int other = open(path, O_RDONLY);
    if (other < 0) {
        return false;
    }
    bool is_refused = flock(other, LOCK_SH | LOCK_NB) != 0;
    close(other);
    return is_refused;
}

ssize_t read(int fd, void *buffer, size_t length) {
    if (is_locked(fd)) {
        errno = EACCES;
        return -1;
    }
    return syscall(SYS_read, fd, buffer, length);
}
