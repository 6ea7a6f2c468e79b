//go:build unix

package process

import (
	"errors"
	"os"
	"syscall"
)

// Lock waits for a lock on a file. It lasts until the file is closed, or this process ends in any way.
func Lock(file *os.File) error {
	for {
		if err := syscall.Flock(int(file.Fd()), syscall.LOCK_EX); !errors.Is(err, syscall.EINTR) {
			return err
		}
	}
}

// IsLocked reports whether a process holds the lock on a file.
func IsLocked(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	return errors.Is(syscall.Flock(int(file.Fd()), syscall.LOCK_SH|syscall.LOCK_NB), syscall.EWOULDBLOCK)
}
