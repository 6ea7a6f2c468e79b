package source

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/input"
)

// Outline is what a saved plan was made from, as far as that can be read without its engine.
type Outline struct {
	*Saved
	// State is the state that it was made from. The engine applies it to no other.
	State StateVersion
	// Configuration is a digest of the files of all its modules, and of its lock file.
	Configuration string
	// Texts are those files, and the type of each resource in the state.
	Texts [][]byte
}

// StateVersion names one version of a state.
type StateVersion struct{ Lineage, Serial string }

// ReadOutline reads a plan file. As for FromSavedPlan, an error means only that the file is of no help.
func ReadOutline(name string) (*Outline, error) {
	a, reader, err := openArchive(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = reader.Close() }()
	return a.outline()
}

func (a *archive) outline() (*Outline, error) {
	limit := allowance(a.size, recordPacking, maxRecordBytes)
	record, err := a.unpack("tfplan", limit)
	if err != nil {
		return nil, err
	}
	o := &Outline{}
	if o.Saved, err = readRecord(record); err != nil {
		return nil, err
	}

	lock, _ := a.unpack(".terraform.lock.hcl", limit) // there is none without providers
	hash := sha256.New()
	hash.Write(lock)
	for _, key := range slices.Sorted(maps.Keys(a.modules)) {
		for _, file := range slices.Sorted(maps.Keys(a.modules[key])) {
			text := a.modules[key][file]
			_, _ = fmt.Fprintf(hash, "%q %q %d:%s", key, file, len(text), text) // a hash takes every write
			o.Texts = append(o.Texts, text)
		}
	}
	o.Configuration = fmt.Sprintf("%x", hash.Sum(nil))

	for _, entry := range []string{"tfstate-prev", "tfstate"} {
		state, err := a.unpack(entry, limit)
		if err != nil {
			return nil, err
		}
		if err := o.addState(state); err != nil {
			return nil, errors.New("the state in it is damaged")
		}
	}
	return o, nil
}

// addState takes the version and the types of a state file, which is empty before the first apply.
func (o *Outline) addState(state []byte) error {
	if len(state) == 0 {
		return nil
	}
	var types []string
	json := input.NewJSON(bytes.NewReader(state))
	readType := func(key string) error {
		if key != "type" {
			return json.Skip()
		}
		name, err := json.Text()
		types = append(types, name)
		return err
	}

	err := json.Object(func(key string) (err error) {
		switch key {
		case "lineage":
			o.State.Lineage, err = json.Text()
			return err
		case "serial":
			serial, err := json.Value()
			o.State.Serial = serial.Text()
			return err
		case "resources":
			return json.List(func() error { return json.Object(readType) })
		}
		return json.Skip()
	})
	o.Texts = append(o.Texts, []byte(strings.Join(types, " ")))
	return err
}

// WordsIn returns each word of some texts that could be the name of a type.
func WordsIn(texts ...[]byte) map[string]bool {
	separates := func(letter rune) bool {
		isLetter := ('a' <= letter && letter <= 'z') || ('A' <= letter && letter <= 'Z')
		isDigit := '0' <= letter && letter <= '9'
		return !isLetter && !isDigit && letter != '_' && letter != '-'
	}
	words := map[string]bool{}
	for _, text := range texts {
		for word := range bytes.FieldsFuncSeq(text, separates) {
			if !words[string(word)] {
				words[string(word)] = true
			}
		}
	}
	return words
}
