// Package repository finds trueplan's files in the user's git repository.
package repository

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// searchPath returns the working folder and those above it, up to the top of the
// repository. Outside one it is only the working folder, so that a file in a
// shared folder above cannot clear anything.
func searchPath() []string {
	if folders := foldersToTop("."); folders != nil {
		return folders
	}
	return []string{"."}
}

// foldersToTop returns a folder and those above it, up to the top of its
// repository. It returns nil outside one.
func foldersToTop(folder string) []string {
	var folders []string
	for {
		folders = append(folders, folder)
		if exists(filepath.Join(folder, ".git")) {
			return folders
		}
		absolute, err := filepath.Abs(folder)
		if err != nil || filepath.Dir(absolute) == absolute {
			return nil
		}
		folder = filepath.Join(folder, "..")
	}
}

// Holds reports whether a folder is in a git repository.
func Holds(folder string) bool { return foldersToTop(folder) != nil }

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// Nearest returns the nearest file or folder of a name, or else the path that
// one would have at the top of the repository.
func Nearest(name string) (path string, found bool) {
	for _, folder := range searchPath() {
		path = filepath.Join(folder, name)
		if exists(path) {
			return path, true
		}
	}
	return path, false
}

// git runs a command and returns its output. An error is the first line of git's own message, if it gave one.
func git(ctx context.Context, input io.Reader, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	command := exec.CommandContext(ctx, "git", args...)
	command.Stdin = input
	command.Stderr = &stderr

	output, err := command.Output()
	message, _, _ := strings.Cut(stderr.String(), "\n")
	if err != nil && message != "" {
		return output, errors.New(strings.TrimPrefix(message, "fatal: "))
	}
	return output, err
}
