package process

import "syscall"

// attributes has the kernel signal a child if trueplan is killed outright, unless ifOrphaned is 0.
func attributes(ownGroup bool, ifOrphaned syscall.Signal) *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: ownGroup, Pdeathsig: ifOrphaned}
}
