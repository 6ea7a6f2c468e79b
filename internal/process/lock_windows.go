package process

import (
	"errors"
	"os"
)

// Lock is needed only by shims, which Windows does not have.
func Lock(*os.File) error { return errors.ErrUnsupported }

// IsLocked is false, since nothing can take a lock.
func IsLocked(string) bool { return false }
