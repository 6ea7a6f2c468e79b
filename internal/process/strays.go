package process

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
)

// EndStrays ends the helpers that an engine left behind, each with the process group that it leads.
// A stray has a name with this prefix, and an entry in its environment that only one run
// can have given it, and that its parent lacks. Only Linux shows these.
func EndStrays(namePrefix, entry string) {
	carries := func(pid string) bool { return slices.Contains(procList(pid, "environ"), entry) }
	folders, _ := filepath.Glob("/proc/[0-9]*")
	for _, folder := range folders {
		pid := filepath.Base(folder)
		isNamed := strings.HasPrefix(filepath.Base(procList(pid, "cmdline")[0]), namePrefix)
		if !isNamed || !carries(pid) || carries(parentOf(pid)) {
			continue
		}
		if leader, err := strconv.Atoi(pid); err == nil {
			signalGroupOf(leader, syscall.SIGTERM)
		}
	}
}

// procList reads a process's arguments or environment. One that has ended has a single empty item.
func procList(pid, name string) []string {
	text, _ := os.ReadFile(filepath.Join("/proc", pid, name))
	return strings.Split(string(text), "\x00")
}

// parentOf returns the id of a process's parent, or "" if it has ended.
func parentOf(pid string) string {
	status, _ := os.ReadFile(filepath.Join("/proc", pid, "status"))
	_, rest, _ := strings.Cut(string(status), "\nPPid:\t")
	parent, _, _ := strings.Cut(rest, "\n")
	return parent
}
