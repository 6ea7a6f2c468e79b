package input

import (
	"bytes"
)

// timestamps matches the forms of GitHub, `gh run view --log`, Azure Pipelines,
// GitLab, Jenkins, CodeBuild, Terragrunt and `ts`.
var timestamps = LazyRegexp(`^` + jobAndStep + `?(?:(?:` + instant + `|\[` + instant + `\])` + afterInstant + `)+`)

// The parts of a timestamp.
const (
	jobAndStep = `(?:[^\t]+\t[^\t]+\t\x{feff}?)` // as `gh run view --log` writes them
	date       = `(?:\d{4}[-/]\d\d[-/]\d\d[T ]|[A-Z][a-z]{2} [ \d]\d )`
	timeOfDay  = `\d\d:\d\d:\d\d(?:[.,]\d+)?`
	timeZone   = `(?:Z| ?[+-]\d\d:?\d\d| UTC)`
	instant    = date + `?` + timeOfDay + timeZone + `?`
	// GitLab follows its own with the number and kind of the stream, and a plus where it has split a long line.
	afterInstant = `(?: [0-9a-f]{2}[OE][ +]|[ \t]|$)`
)

// timestampOf returns the timestamps with which a line begins. Cheap tests come
// first, since most lines are JSON.
func timestampOf(line []byte) []byte {
	const longest = 300
	if len(line) < len("00:00:00") || bytes.IndexByte([]byte(" \t{}\""), line[0]) >= 0 {
		return nil
	}
	start := line[:min(len(line), longest)]
	if bytes.Count(start, []byte(":")) < 2 {
		return nil
	}
	return timestamps().Find(start)
}
