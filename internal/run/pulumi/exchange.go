package pulumi

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/run"
)

// exchange is the folder through which a run and its shims share what they
// know. It lasts as long as the run, and holds no values.
type exchange string

const exchangeFolder = "trueplan"

func exchangeIn(overlay string) exchange { return exchange(filepath.Join(overlay, exchangeFolder)) }

func (e exchange) path(name string) string { return filepath.Join(string(e), name) }

// terms are what a shim must know of the run.
type terms struct {
	run.Options
	// Home is the user's own.
	Home string
	// Mirrors are those of the overlay.
	Mirrors []string
	// SkipsPreviews is set if the engine asks no provider to preview an update.
	SkipsPreviews bool
}

func (e exchange) open(t terms) error {
	if err := os.Mkdir(string(e), 0o700); err != nil {
		return err
	}
	return store(e.path("terms"), t)
}

func (e exchange) terms() (terms, error) {
	if !filepath.IsAbs(string(e)) {
		return terms{}, os.ErrNotExist
	}
	return load[terms](e.path("terms"))
}

func store[Content any](path string, content Content) error {
	text, err := json.Marshal(content)
	if err != nil {
		return err
	}
	return os.WriteFile(path, text, 0o600)
}

func load[Content any](path string) (content Content, err error) {
	text, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(text, &content)
	}
	return content, err
}

// add appends to a list in one write, which shims cannot interleave.
func add[Item any](path string, item Item) error {
	line, err := json.Marshal(item)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	_, err = file.Write(append([]byte{'\n'}, line...)) // so that half a line spoils no other
	return err
}

func list[Item any](path string) (items []Item) {
	text, _ := os.ReadFile(path) // a list begins with its first item
	for line := range bytes.Lines(text) {
		var item Item
		if json.Unmarshal(line, &item) == nil {
			items = append(items, item)
		}
	}
	return items
}

// record carries an entry to the run. A cure that cannot be listed must not be made.
func (e exchange) record(entry cure.Entry) error { return add(e.path("cures"), entry) }

func (e exchange) collect(log *cure.Log) {
	for _, entry := range list[cure.Entry](e.path("cures")) {
		log.Add(entry)
	}
}

// promisePath names the file in which the preview of an `up` leaves its promise.
func (e exchange) promisePath(urn string) string { return e.path("promise-" + nameFor(urn)) }

func nameFor(urn string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(urn))) }
