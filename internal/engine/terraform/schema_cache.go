package terraform

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"

	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/rules/facts"
)

// CacheVariable names the folder for what trueplan can work out again.
const CacheVariable = "TRUEPLAN_CACHE"

// schemaCacheFormat must rise whenever a facts.Table, or what BlockSchema puts into one, changes.
const schemaCacheFormat = 1

// SchemaCache is a folder of what providers have said of themselves, or "" for no cache. A file is a line
// with its format and a checksum, and then its content. One that cannot be read or written is as good as none.
type SchemaCache string

// CacheEntry names a file of the cache.
type CacheEntry struct {
	// Kind is a word for the content, and Format the version of its layout.
	Kind   string
	Format int
	// Key holds all that the content depends on.
	Key string
}

// SchemaCacheIn returns the cache that the environment names, or else the user's own.
func SchemaCacheIn(env process.Env) SchemaCache {
	if chosen := env.Get(CacheVariable); chosen != "" {
		return SchemaCache(filepath.Join(chosen, "schemas"))
	}
	folder, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return SchemaCache(filepath.Join(folder, "trueplan", "schemas"))
}

func (c SchemaCache) path(entry CacheEntry) string {
	return filepath.Join(string(c), fmt.Sprintf("%x.v%d", sha256.Sum256([]byte(entry.Key)), entry.Format))
}

func (e CacheEntry) header(content []byte) string {
	return fmt.Sprintf("trueplan %s %d %08x", e.Kind, e.Format, crc32.ChecksumIEEE(content))
}

// Read returns nil if the entry is not in the cache, or its file is damaged.
func (c SchemaCache) Read(entry CacheEntry) []byte {
	if c == "" {
		return nil
	}
	text, err := os.ReadFile(c.path(entry))
	header, content, _ := bytes.Cut(text, []byte("\n"))
	if err != nil || string(header) != entry.header(content) {
		return nil
	}
	return content
}

// Write writes beside the file and then renames, so that another process sees all of it or none.
func (c SchemaCache) Write(entry CacheEntry, content []byte) {
	if c == "" {
		return
	}
	if err := os.MkdirAll(string(c), 0o700); err != nil {
		return
	}
	file, err := os.CreateTemp(string(c), "*.part")
	if err != nil {
		return
	}

	_, writeErr := fmt.Fprintf(file, "%s\n%s", entry.header(content), content)
	err = errors.Join(writeErr, file.Close())
	if err == nil {
		err = os.Rename(file.Name(), c.path(entry))
	}
	if err != nil {
		_ = os.Remove(file.Name())
	}
}

// factsEntry names the facts.Table of a release. The checksums tell apart two builds that claim one version.
func factsEntry(provider Locked) CacheEntry {
	key := fmt.Sprintf("%q %q %q", provider.Address, provider.Version, provider.Hashes)
	return CacheEntry{Kind: "schemas", Format: schemaCacheFormat, Key: key}
}

// load returns the facts of a release, or nil.
func (c SchemaCache) load(provider Locked) *facts.Table {
	table := c.Read(factsEntry(provider))
	if table == nil {
		return nil
	}
	return facts.NewTable(string(table))
}

func (c SchemaCache) store(provider Locked, types Schemas) {
	table := facts.WriteTable(map[string]string{"source": provider.Address, "version": provider.Version}, types)
	c.Write(factsEntry(provider), []byte(table))
}
