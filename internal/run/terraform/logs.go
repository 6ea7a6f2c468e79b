package terraform

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"

	"github.com/hashicorp/go-hclog"

	"github.com/trueplan/trueplan/internal/process"
)

// logs relays what providers write, as the engine would: by TF_LOG, and a crash always.
type logs struct {
	logger hclog.Logger
	file   *os.File

	mu      sync.Mutex
	crashes []*crashWatcher
}

func newLogs(env process.Env, stderr io.Writer) *logs {
	l, setting := &logs{}, strings.ToLower(cmp.Or(env.Get("TF_LOG_PROVIDER"), env.Get("TF_LOG"), "off"))
	// As for the engine, any other word means everything.
	level := cmp.Or(hclog.LevelFromString(setting), hclog.Trace)
	if path := env.Get("TF_LOG_PATH"); path != "" && level != hclog.Off {
		if file, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o666); err == nil {
			l.file, stderr = file, file
		}
	}
	l.logger = hclog.New(&hclog.LoggerOptions{Name: "provider", Level: level, Output: stderr, JSONFormat: strings.EqualFold(env.Get("TF_LOG"), "json")})
	return l
}

// quieten spares providers the writing of traces that nobody will read.
func (l *logs) quieten(env process.Env) process.Env {
	for _, key := range []string{"TF_LOG_SDK", "TF_LOG_SDK_PROTO", "TF_LOG_SDK_FRAMEWORK", "TF_LOG_SDK_HELPER_SCHEMA", "TF_LOG_SDK_MUX"} {
		if l.logger.GetLevel() == hclog.Off && env.Get(key) == "" {
			env = env.With(key, "off")
		}
	}
	return env
}

// stray takes what a provider prints outside its log.
func (l *logs) stray() io.Writer {
	return l.logger.StandardWriter(&hclog.StandardLoggerOptions{ForceLevel: hclog.Warn})
}

// crashWatcher keeps a provider's stack trace. It is written a line at a time.
type crashWatcher struct {
	provider string
	trace    bytes.Buffer
}

func (l *logs) crashWatcher(provider string) io.Writer {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.crashes = append(l.crashes, &crashWatcher{provider: provider})
	return l.crashes[len(l.crashes)-1]
}

func (w *crashWatcher) Write(line []byte) (int, error) {
	const longest = 16 << 10
	begins := bytes.HasPrefix(line, []byte("panic: ")) || bytes.HasPrefix(line, []byte("fatal error: "))
	if (begins || w.trace.Len() > 0) && w.trace.Len() < longest && !bytes.HasPrefix(line, []byte("{")) {
		w.trace.Write(line)
	}
	return len(line), nil
}

// close prints the crashes. The providers must have ended.
func (l *logs) close(stderr io.Writer) {
	for _, w := range l.crashes {
		if w.trace.Len() > 0 {
			_, _ = fmt.Fprintf(stderr, "\nThe provider %s crashed:\n\n%s\n", w.provider, &w.trace)
		}
	}
	if l.file != nil {
		_ = l.file.Close()
	}
}
