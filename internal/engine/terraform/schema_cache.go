package terraform

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"

	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/rules/facts"
)

// CacheVariable names the folder for what trueplan can work out again.
const CacheVariable = "TRUEPLAN_CACHE"

// schemaCacheFormat must rise whenever a facts.Table, or what BlockSchema puts into one, changes.
const schemaCacheFormat = 1

// schemaCache is a folder with one file for each release of a provider, or "" for
// no cache. A file is a line with the format and a checksum, and then a facts.Table.
// One that cannot be read or written is as good as none.
type schemaCache string

// schemaCacheIn returns the cache that the environment names, or else the user's own.
func schemaCacheIn(env process.Env) schemaCache {
	if chosen := env.Get(CacheVariable); chosen != "" {
		return schemaCache(filepath.Join(chosen, "schemas"))
	}
	folder, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return schemaCache(filepath.Join(folder, "trueplan", "schemas"))
}

// path includes the package's checksums, which tell apart two builds that claim one version.
func (c schemaCache) path(provider Locked) string {
	key := fmt.Appendf(nil, "%q %q %q", provider.Address, provider.Version, provider.Hashes)
	return filepath.Join(string(c), fmt.Sprintf("%x.v%d", sha256.Sum256(key), schemaCacheFormat))
}

func cacheHeader(table string) string {
	return fmt.Sprintf("trueplan schemas %d %08x", schemaCacheFormat, crc32.ChecksumIEEE([]byte(table)))
}

// load returns nil if the release is not in the cache, or its file is damaged.
func (c schemaCache) load(provider Locked) *facts.Table {
	if c == "" {
		return nil
	}
	text, err := os.ReadFile(c.path(provider))
	header, table, _ := strings.Cut(string(text), "\n")
	if err != nil || header != cacheHeader(table) {
		return nil
	}
	return facts.NewTable(table)
}

// store writes beside the file and then renames, so that another process sees all of it or none.
func (c schemaCache) store(provider Locked, types Schemas) {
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

	table := facts.WriteTable(map[string]string{"source": provider.Address, "version": provider.Version}, types)
	_, writeErr := file.WriteString(cacheHeader(table) + "\n" + table)
	err = errors.Join(writeErr, file.Close())
	if err == nil {
		err = os.Rename(file.Name(), c.path(provider))
	}
	if err != nil {
		_ = os.Remove(file.Name())
	}
}
