package patch

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// Tree writes edits to the files, and can put them back. Each file is replaced in one step,
// and never if someone else has written it since it was read.
type Tree struct {
	written map[*File]*written
}

// written is a file that is not as it was read.
type written struct {
	text []byte
	// mode and modified are the original's.
	mode     fs.FileMode
	modified time.Time
}

// Set makes the files hold these splices, and no others. If that fails, it puts back all that it can.
func (t *Tree) Set(splices []Splice) error {
	wanted := map[*File]bool{}
	for _, file := range Apply(splices) {
		wanted[file.File] = true
		if err := t.write(file); err != nil {
			return errors.Join(err, t.restoreAllBut(nil))
		}
	}
	return t.restoreAllBut(wanted)
}

func (t *Tree) write(file Edited) error {
	if err := t.checkUntouched(file.File); err != nil {
		return err
	}
	record := t.written[file.File]
	if record == nil {
		record = &written{mode: 0o644}
		if info, err := os.Stat(file.Path); err == nil {
			record = &written{mode: info.Mode().Perm(), modified: info.ModTime()}
		}
	}
	if bytes.Equal(record.text, file.New) {
		return nil
	}
	if record.mode&0o200 == 0 {
		return fmt.Errorf("%s is read-only; make it writable, or leave --write out to get a patch", file.Name())
	}
	if err := replace(file.Path, file.New, record.mode); err != nil {
		return fmt.Errorf("%s cannot be written: %w", file.Name(), err)
	}

	record.text = file.New
	if t.written == nil {
		t.written = map[*File]*written{}
	}
	t.written[file.File] = record
	return nil
}

func (t *Tree) restoreAllBut(kept map[*File]bool) error {
	var failures []error
	for file, record := range t.written {
		if kept[file] {
			continue
		}
		if err := t.restore(file, record); err != nil {
			failures = append(failures, fmt.Errorf("%s may still hold trueplan's edits: %w", file.Name(), err))
		}
		delete(t.written, file)
	}
	return errors.Join(failures...)
}

// restore puts back the time too, by which a later run tells that the file is as it was planned.
func (t *Tree) restore(file *File, record *written) error {
	if err := t.checkUntouched(file); err != nil {
		return err
	}
	if file.IsNew {
		return os.Remove(file.Path)
	}
	if err := replace(file.Path, file.Text, record.mode); err != nil {
		return err
	}
	return os.Chtimes(file.Path, time.Time{}, record.modified)
}

// checkUntouched compares a file with what was last read from it, or written to it.
func (t *Tree) checkUntouched(file *File) error {
	expected := file.Text
	if record := t.written[file]; record != nil {
		expected = record.text
	}
	text, err := os.ReadFile(file.Path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if !bytes.Equal(text, expected) {
		return fmt.Errorf("%s was changed while trueplan ran; plan again", file.Name())
	}
	return nil
}

// replace writes a file beside the path, under a name that no engine loads, and renames it.
func replace(path string, text []byte, mode fs.FileMode) error {
	temporary, err := os.CreateTemp(filepath.Dir(path), ".trueplan-*.tmp")
	if err != nil {
		return err
	}
	_, err = temporary.Write(text)
	err = errors.Join(err, temporary.Chmod(mode), temporary.Sync(), temporary.Close())
	if err == nil {
		err = os.Rename(temporary.Name(), path)
	}
	if err != nil {
		_ = os.Remove(temporary.Name())
	}
	return err
}
