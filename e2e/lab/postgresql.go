//go:build unix

package lab

import (
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/trueplan/trueplan/internal/process"
)

// PostgreSQL is a real server that trusts every local user. Its superuser is postgres.
type PostgreSQL struct{ Port string }

// nobody is the user and the group that run the server for root, which it refuses to run as.
const nobody = 65534

// StartPostgreSQL runs a new cluster until the test ends.
func StartPostgreSQL(t testing.TB) PostgreSQL {
	t.Helper()
	w := NewWorkspace(t)
	w.Dir = sharedFolder(t)
	asRoot := os.Geteuid() == 0
	if asRoot {
		Must(t, os.Chown(w.Dir, nobody, nobody))
	}
	command := func(program string, args ...string) *exec.Cmd {
		command := w.Command(serviceProgram(t, program), args...)
		process.Detach(command)
		if asRoot {
			command.SysProcAttr.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
		}
		return command
	}

	w.Start(command("initdb", "--pgdata=data", "--username=postgres", "--auth=trust", "--no-sync",
		"--encoding=UTF8", "--locale=C", "--set=timezone=GMT", "--set=log_timezone=GMT"))().Exits(0)
	database := PostgreSQL{freePort(t)}
	server := command("postgres", "-D", "data", "-h", loopback, "-p", database.Port, "-k", "",
		"-c", "fsync=off", "-c", "max_connections=300")
	server.Cancel = func() error { return server.Process.Signal(syscall.SIGQUIT) } // it then frees its shared memory
	serve(t, server, func() bool {
		probe := w.Exec(serviceProgram(t, "pg_isready"), "-h", loopback, "-p", database.Port, "-U", "postgres")
		return probe.Status == 0
	})
	return database
}

// Env serves psql and the provider postgresql.
func (p PostgreSQL) Env() []string {
	return []string{"PGHOST=" + loopback, "PGPORT=" + p.Port, "PGUSER=postgres", "PGSSLMODE=disable"}
}

// SQL runs statements in a database, and returns their rows: one to a line, with "|" between the columns.
func (p PostgreSQL) SQL(t testing.TB, database, statements string) string {
	t.Helper()
	w := &Workspace{T: t, Env: p.Env()}
	psql := w.Command(serviceProgram(t, "psql"), "--no-psqlrc", "--quiet", "--no-align", "--tuples-only",
		"--set=ON_ERROR_STOP=1", "--dbname="+database)
	psql.Stdin = strings.NewReader(statements)
	return strings.TrimSuffix(w.Start(psql)().Exits(0).Stdout, "\n")
}

// sharedFolder returns a temporary folder that other users can enter, unlike a test's own.
func sharedFolder(t testing.TB) string {
	t.Helper()
	folder, err := os.MkdirTemp("", "postgresql-") //nolint:usetesting // see above
	Must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	Must(t, os.Chmod(folder, 0o755))
	return folder
}
