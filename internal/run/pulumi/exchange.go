package pulumi

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/run"
)

// exchange is the folder through which a run and its shims share what they know.
// It lasts as long as the run, and holds no values.
type exchange string

// The exchange's name in an overlay, and its files.
const (
	exchangeFolder = "trueplan"
	settingsFile   = "settings"
	entriesFile    = "cures"
)

func exchangeIn(overlayDir string) exchange {
	return exchange(filepath.Join(overlayDir, exchangeFolder))
}

func (e exchange) path(name string) string { return filepath.Join(string(e), name) }

// shimSettings are what a shim must know of the run.
type shimSettings struct {
	run.Options
	// Home is the user's own.
	Home string
	// Mirrors are those of the overlay.
	Mirrors []string
	// SkipsPreviews is set if the engine asks no provider to preview an update.
	SkipsPreviews bool
}

// create makes the folder, with the settings in it.
func (e exchange) create(settings shimSettings) error {
	if err := os.Mkdir(string(e), 0o700); err != nil {
		return err
	}
	text, err := json.Marshal(settings)
	if err != nil {
		return err
	}
	return os.WriteFile(e.path(settingsFile), text, 0o600)
}

// settings fails if the folder is not a run's exchange.
func (e exchange) settings() (shimSettings, error) {
	var settings shimSettings
	if !filepath.IsAbs(string(e)) {
		return settings, os.ErrNotExist
	}
	text, err := os.ReadFile(e.path(settingsFile))
	if err != nil {
		return settings, err
	}
	err = json.Unmarshal(text, &settings)
	return settings, err
}

// addEntry carries a shim's entry to the run. It appends in one write, which shims cannot interleave.
func (e exchange) addEntry(entry cure.Entry) error {
	line, err := json.Marshal(entry)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(e.path(entriesFile), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()

	_, err = file.Write(append([]byte{'\n'}, line...)) // so that half a line spoils no other
	return err
}

// collectEntries adds what the shims have recorded to the run's log.
func (e exchange) collectEntries(log *cure.Log) {
	text, _ := os.ReadFile(e.path(entriesFile)) // there is no file until the first entry
	for line := range bytes.Lines(text) {
		var entry cure.Entry
		if err := json.Unmarshal(line, &entry); err == nil {
			log.Add(entry)
		}
	}
}
