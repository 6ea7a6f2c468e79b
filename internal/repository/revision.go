package repository

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"
)

// CopyNearest copies the nearest file, or the files of the nearest folder, as a
// revision has them. It returns the copy's path, or "" if the revision has none.
func CopyNearest(ctx context.Context, revision, name, into string) (string, error) {
	answer, err := git(ctx, nil, "rev-parse", "--verify", "--end-of-options", revision+"^{commit}")
	if err != nil {
		return "", fmt.Errorf("--knowledge-from: git does not know %s (%w); fetch it first", revision, err)
	}
	commit := strings.TrimSpace(string(answer))

	target := filepath.Join(into, name)
	for _, folder := range searchPath() {
		source := filepath.ToSlash(filepath.Join(folder, name))
		found, err := copyFromCommit(ctx, commit, source, target)
		if err != nil {
			return "", fmt.Errorf("--knowledge-from: %s could not be read at %s: %w", source, revision, err)
		}
		if found {
			return target, nil
		}
	}
	return "", nil
}

// blob is a file in a commit.
type blob struct{ id, path string }

// copyFromCommit copies a file to target, or the files under a folder into target.
func copyFromCommit(ctx context.Context, commit, source, target string) (found bool, err error) {
	blobs, err := listBlobs(ctx, commit, source)
	if err != nil || len(blobs) == 0 {
		return false, err
	}
	contents, err := readBlobs(ctx, blobs)
	if err != nil {
		return false, err
	}

	for i, b := range blobs {
		file := target
		if b.path != source {
			file = filepath.Join(target, path.Base(b.path))
		}
		if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
			return false, err
		}
		if err := os.WriteFile(file, contents[i], 0o600); err != nil {
			return false, err
		}
	}
	return true, nil
}

// listBlobs returns the files at or under a path. It refuses all but regular ones.
func listBlobs(ctx context.Context, commit, source string) ([]blob, error) {
	const regularMode = "100" // as in 100644 and 100755
	listing, err := git(ctx, nil, "ls-tree", "-r", "-z", commit, "--", source)
	if err != nil || len(listing) == 0 {
		return nil, err
	}

	// Each entry is "MODE KIND ID\tPATH".
	var blobs []blob
	for entry := range strings.SplitSeq(strings.TrimSuffix(string(listing), "\x00"), "\x00") {
		header, file, _ := strings.Cut(entry, "\t")
		if !strings.HasPrefix(header, regularMode) {
			return nil, fmt.Errorf("%s is a link or a submodule; commit it as a file", file)
		}
		id := header[strings.LastIndexByte(header, ' ')+1:]
		blobs = append(blobs, blob{id: id, path: file})
	}
	return blobs, nil
}

// readBlobs returns the content of each file, with one run of git for all.
func readBlobs(ctx context.Context, blobs []blob) ([][]byte, error) {
	var ids strings.Builder
	for _, b := range blobs {
		ids.WriteString(b.id + "\n")
	}
	output, err := git(ctx, strings.NewReader(ids.String()), "cat-file", "--batch=%(objectsize)")
	if err != nil {
		return nil, err
	}

	// Each answer is "SIZE\nCONTENT\n".
	var contents [][]byte
	for range blobs {
		header, rest, _ := bytes.Cut(output, []byte("\n"))
		size, err := strconv.Atoi(string(header))
		if err != nil {
			return nil, fmt.Errorf("git has no content for it (%s)", header)
		}
		if len(rest) <= size {
			return nil, io.ErrUnexpectedEOF
		}
		contents = append(contents, rest[:size])
		output = rest[size+1:]
	}
	return contents, nil
}
