package repository

import (
	"context"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// LastLoss returns the latest time before which a folder may lack files that it
// once had, or that another branch has: as after a revert, on an old branch, or in
// a shallow clone. It is zero if git knows of none, and outside a repository.
// Where git cannot tell, it is now.
func LastLoss(folder string, now time.Time) time.Time {
	if !isInRepository(folder) {
		return time.Time{}
	}
	isShallow, gitErr := gitIn(folder, "rev-parse", "--is-shallow-repository")
	_, headErr := gitIn(folder, "rev-parse", "--verify", "HEAD")
	if gitErr == nil && headErr != nil { // nothing is committed yet
		return time.Time{}
	}

	uncommitted, err := gitIn(folder, "diff", "--name-only", "--no-renames", "--diff-filter=DM", "HEAD", "--", ".")
	if err != nil || uncommitted != "" {
		return now
	}

	searches := [][]string{
		{"--no-renames", "--full-history", "--diff-filter=D", "HEAD", "--", "."}, // a commit that deleted a file
		{"--all", "--not", "HEAD", "--", "."},                                    // one on another branch
	}
	if isShallow == "true" {
		searches = append(searches, []string{"--max-parents=0", "HEAD"}) // where the history is cut off
	}

	var latest time.Time
	for _, search := range searches {
		committed, err := lastCommitTime(folder, search)
		if err != nil {
			return now
		}
		if committed.After(latest) {
			latest = committed
		}
	}
	return latest
}

// lastCommitTime returns the time of the first commit that `git log` lists, rounded
// up since git keeps only seconds. It is zero if there is none.
func lastCommitTime(folder string, search []string) (time.Time, error) {
	args := append([]string{"log", "-1", "--format=%ct", "--no-patch", "--no-show-signature"}, search...)
	stamp, err := gitIn(folder, args...)
	if err != nil || stamp == "" {
		return time.Time{}, err
	}
	seconds, err := strconv.ParseInt(stamp, 10, 64)
	return time.Unix(seconds+1, 0), err
}

// gitIn runs git in a folder, and returns its output without the last newline.
func gitIn(folder string, args ...string) (string, error) {
	output, err := git(context.Background(), nil, append([]string{"-C", folder}, args...)...)
	return strings.TrimSpace(string(output)), err
}

func isInRepository(folder string) bool {
	absolute, err := filepath.Abs(folder)
	return err == nil && foldersToTop(absolute) != nil
}
