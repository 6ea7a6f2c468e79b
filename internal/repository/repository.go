// Package repository finds trueplan's files in the user's git repository.
package repository

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strconv"
	"strings"
)

// folders returns the working folder and those above it, up to the top of the
// repository. Outside one it is only the working folder, so that a file in a
// shared folder above cannot clear anything.
func folders() []string {
	var all []string
	for folder := "."; ; folder = filepath.Join(folder, "..") {
		if all = append(all, folder); exists(filepath.Join(folder, ".git")) {
			return all
		} else if absolute, err := filepath.Abs(folder); err != nil || filepath.Dir(absolute) == absolute {
			return all[:1]
		}
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// Nearest returns the nearest file or folder of a name, or else the path that
// one would have at the top of the repository.
func Nearest(name string) (found string, isThere bool) {
	for _, folder := range folders() {
		if found = filepath.Join(folder, name); exists(found) {
			return found, true
		}
	}
	return found, false
}

// CopyNearest copies the nearest file, or the files of the nearest folder, as a
// revision has them. It returns the copy's path, or "" if the revision has none.
func CopyNearest(ctx context.Context, revision, name, into string) (string, error) {
	commit, err := git(ctx, nil, "rev-parse", "--verify", "--end-of-options", revision+"^{commit}")
	if err != nil {
		return "", fmt.Errorf("--knowledge-from: git does not know %s (%w); fetch it first", revision, err)
	}
	for _, folder := range folders() {
		wanted := filepath.ToSlash(filepath.Join(folder, name))
		listed, err := git(ctx, nil, "ls-tree", "-r", "-z", strings.TrimSpace(string(commit)), "--", wanted)
		if err != nil || len(listed) > 0 {
			copied := filepath.Join(into, name)
			if err == nil {
				err = copyFiles(ctx, string(listed), wanted, copied)
			}
			if err != nil {
				return "", fmt.Errorf("--knowledge-from: %s could not be read at %s: %w", wanted, revision, err)
			}
			return copied, nil
		}
	}
	return "", nil
}

// copyFiles takes the output of ls-tree, whose entries are "MODE KIND ID\tPATH".
func copyFiles(ctx context.Context, listed, wanted, copied string) error {
	var ids, targets []string
	for entry := range strings.SplitSeq(strings.TrimSuffix(listed, "\x00"), "\x00") {
		about, file, _ := strings.Cut(entry, "\t")
		if !strings.HasPrefix(about, "100") {
			return fmt.Errorf("%s is a link or a submodule; commit it as a file", file)
		} else if ids = append(ids, about[strings.LastIndexByte(about, ' ')+1:]); file == wanted {
			targets = append(targets, copied)
		} else {
			targets = append(targets, filepath.Join(copied, path.Base(file)))
		}
	}
	contents, err := git(ctx, strings.NewReader(strings.Join(ids, "\n")+"\n"), "cat-file", "--batch=%(objectsize)")
	if err != nil {
		return err
	}
	stream := bufio.NewReader(bytes.NewReader(contents))
	for _, target := range targets {
		header, _ := stream.ReadString('\n')
		size, err := strconv.Atoi(strings.TrimSpace(header))
		if err != nil {
			return fmt.Errorf("git has no content for it (%s)", strings.TrimSpace(header))
		}
		content := make([]byte, size+1) // each ends with a newline of git's own
		if _, err = io.ReadFull(stream, content); err == nil {
			err = os.MkdirAll(filepath.Dir(target), 0o700)
		}
		if err == nil {
			err = os.WriteFile(target, content[:size], 0o600)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func git(ctx context.Context, input io.Reader, args ...string) ([]byte, error) {
	command := exec.CommandContext(ctx, "git", args...)
	var complaints bytes.Buffer
	command.Stdin, command.Stderr = input, &complaints
	output, err := command.Output()
	if complaint, _, _ := strings.Cut(complaints.String(), "\n"); err != nil && complaint != "" {
		err = fmt.Errorf("%s", strings.TrimPrefix(complaint, "fatal: "))
	}
	return output, err
}
