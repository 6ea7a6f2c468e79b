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
func LastLoss(folder string, now time.Time) (latest time.Time) {
	if !isInRepository(folder) {
		return latest
	}
	ask := func(args ...string) (string, bool) {
		answer, err := git(context.Background(), nil, append([]string{"-C", folder}, args...)...)
		return strings.TrimSpace(string(answer)), err == nil
	}
	shallow, hasGit := ask("rev-parse", "--is-shallow-repository")
	if _, hasCommits := ask("rev-parse", "--verify", "HEAD"); hasGit && !hasCommits {
		return latest
	} else if missing, ok := ask("diff", "--name-only", "--no-renames", "--diff-filter=DM", "HEAD", "--", "."); !ok || missing != "" {
		return now
	}
	logs := [][]string{{"--no-renames", "--full-history", "--diff-filter=D", "HEAD", "--", "."}, {"--all", "--not", "HEAD", "--", "."}}
	if shallow == "true" {
		logs = append(logs, []string{"--max-parents=0", "HEAD"})
	}
	for _, args := range logs {
		stamp, ok := ask(append([]string{"log", "-1", "--format=%ct", "--no-patch", "--no-show-signature"}, args...)...)
		if !ok {
			return now
		} else if seconds, err := strconv.ParseInt(stamp, 10, 64); err == nil && time.Unix(seconds+1, 0).After(latest) {
			latest = time.Unix(seconds+1, 0)
		}
	}
	return latest
}

func isInRepository(folder string) bool {
	absolute, err := filepath.Abs(folder)
	return err == nil && (exists(filepath.Join(absolute, ".git")) || filepath.Dir(absolute) != absolute && isInRepository(filepath.Dir(absolute)))
}
