//go:build unix && !linux

package process

import "syscall"

func attributes(ownGroup bool, _ syscall.Signal) *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: ownGroup}
}
