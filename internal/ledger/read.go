package ledger

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// read takes in the authentic lines of the files, and warns of the others.
func (l *Ledger) read(folder string, files []fs.DirEntry) {
	r := &fileReader{ledger: l, signer: l.key.signer(), fingerprint: sha256.New()}
	for _, file := range files {
		path := filepath.Join(folder, file.Name())
		faultsBefore := r.faults
		r.read(path, file)

		if r.faults == faultsBefore {
			l.intactFiles = append(l.intactFiles, path)
		} else if made := l.timeOf(file.Name()); made.After(l.lastDamage) {
			l.lastDamage = made
		}
	}

	if len(l.lines) > 0 {
		l.Fingerprint = r.fingerprint.Sum(nil)
	}
	if r.faults > 0 {
		l.warn("The ledger has lines that are damaged, of a later trueplan, or written under another key "+
			"(%d, the first at %s). They are no evidence. A team must share one %s.",
			r.faults, r.firstFault, KeyVariable)
	}
}

// fileReader adds the lines of files to a ledger, and counts those that it cannot use.
type fileReader struct {
	ledger      *Ledger
	signer      signer
	fingerprint hash.Hash
	faults      int
	firstFault  string
}

// read takes in one file. A bad line spoils no other.
func (r *fileReader) read(path string, file fs.DirEntry) {
	text, err := readRegular(path, file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) { // a journal goes when its run ends
		r.fault(path)
	}

	number := 0
	for line := range bytes.Lines(text) {
		number++
		line = bytes.TrimSpace(line)
		if len(line) == 0 {
			continue
		}
		object, isCurrent := objectIn(line)
		if !isCurrent || !r.signer.isSigned(line) {
			r.fault(fmt.Sprintf("%s:%d", path, number))
			continue
		}
		r.ledger.lines[object] = append(r.ledger.lines[object], line)
		r.fingerprint.Write(line[len(line)-2*digestSize:]) // the signature at its end stands for the line
	}
}

func (r *fileReader) fault(place string) {
	r.faults++
	r.firstFault = cmp.Or(r.firstFault, place)
}

// readRegular refuses a link, which a pull request could aim at a file without end.
func readRegular(path string, file fs.DirEntry) ([]byte, error) {
	if !file.Type().IsRegular() {
		return nil, fs.ErrInvalid
	}
	return os.ReadFile(path)
}

// timeOf returns the latest time that a file's lines can have.
func (l *Ledger) timeOf(name string) time.Time {
	stamp, _, _ := strings.Cut(name, "-")
	if made, err := time.Parse(stampLayout, stamp); err == nil && strings.HasSuffix(name, finalEnding) {
		return made.Add(time.Second)
	}
	return l.now
}
