//go:build unix

package source

import (
	"time"

	"golang.org/x/sys/unix"
)

// touchedAt returns when a file was last written, moved or copied, or the present if that cannot be told.
// Its time of modification would not do, since mv, tar and cp -p keep that.
func touchedAt(name string) time.Time {
	var status unix.Stat_t
	if err := unix.Stat(name, &status); err != nil {
		return time.Now()
	}
	return time.Unix(status.Ctim.Unix())
}
