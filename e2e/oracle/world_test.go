//go:build unix

package oracle

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/e2e/lab"
)

// servers are the services of a run. Rounds share them, and keep apart by their names.
type servers struct {
	kubernetes lab.Kubernetes
	charts     string
	postgreSQL lab.PostgreSQL
	vault      lab.Vault
	moto       string
}

func startRealServices(t *testing.T) servers {
	s := servers{
		kubernetes: lab.StartKubernetes(t),
		charts:     lab.ServeChart(t, "testdata/chart"),
		postgreSQL: lab.StartPostgreSQL(t),
		vault:      lab.StartVault(t),
	}
	mountVaultEngines(t, s.vault)
	return s
}

// world is a workspace, and the objects whose names begin with its prefix.
type world struct {
	*lab.Terraform
	servers
	prefix string
}

func newWorld(t *testing.T, engine, prefix string, s servers) *world {
	w := &world{lab.NewTerraform(t, engine), s, prefix}
	if s.moto != "" {
		w.WithAWS(s.moto)
	} else {
		w.With(s.kubernetes, s.postgreSQL, s.vault)
	}
	// trueplan may ask the engine for a schema, and must find the one that made the plan.
	programs := t.TempDir()
	lab.Must(t, os.Symlink(w.Program, filepath.Join(programs, filepath.Base(w.Program))))
	w.Env = append(w.Env, "PATH="+programs+":/usr/bin:/bin")
	return w
}

// own puts the world's names and addresses into generated text.
func (w *world) own(text string) string {
	return strings.NewReplacer(anyWorld, w.prefix, anyRepository, w.charts).Replace(text)
}

// read asks the service for a resource's object.
func (w *world) read(r resource, when side) reading {
	found := r.kind.sameness.reading(w.fetch(r.kind, r.names[when]))
	wasRenamed := r.names[when] != r.names[before]
	if wasRenamed && w.fetch(r.kind, r.names[before]) != nil {
		found.content["left under its old name"] = "true"
	}
	return found
}

// fetch returns an object with the world's prefix taken out, so that two worlds can be compared.
func (w *world) fetch(k *kind, name string) object {
	found := k.read(w, w.own(name))
	return at(fromJSON(strings.ReplaceAll(toJSON(found), w.prefix, anyWorld)))
}

// readAll returns the readings by address.
func (w *world) readAll(specimens []*specimen, when side) map[string]reading {
	readings := map[string]reading{}
	for _, s := range specimens {
		for _, r := range s.resources() {
			readings[r.address()] = w.read(r, when)
		}
	}
	return readings
}
