package source

import (
	"os"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// basicInfo is FILE_BASIC_INFO.
type basicInfo struct {
	created, read, written, changed windows.Filetime
	attributes                      uint64
}

// touchedAt returns when a file was last written, moved or copied, or the present if that cannot be told.
func touchedAt(name string) time.Time {
	file, err := os.Open(name)
	if err != nil {
		return time.Now()
	}
	defer func() { _ = file.Close() }()

	var info basicInfo
	buffer, size := (*byte)(unsafe.Pointer(&info)), uint32(unsafe.Sizeof(info))
	err = windows.GetFileInformationByHandleEx(windows.Handle(file.Fd()), windows.FileBasicInfo, buffer, size)
	if err != nil {
		return time.Now()
	}
	return time.Unix(0, max(info.created.Nanoseconds(), info.written.Nanoseconds(), info.changed.Nanoseconds()))
}
