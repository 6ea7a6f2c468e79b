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
	setting := strings.ToLower(cmp.Or(env.Get("TF_LOG_PROVIDER"), env.Get("TF_LOG"), "off"))
	// As for the engine, any other word means everything.
	level := cmp.Or(hclog.LevelFromString(setting), hclog.Trace)

	l := &logs{}
	output := stderr
	if path := env.Get("TF_LOG_PATH"); path != "" && level != hclog.Off {
		if file, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o666); err == nil {
			l.file = file
			output = file
		}
	}

	l.logger = hclog.New(&hclog.LoggerOptions{
		Name:       "provider",
		Level:      level,
		Output:     output,
		JSONFormat: strings.EqualFold(env.Get("TF_LOG"), "json"),
	})
	return l
}

// sdkLogVariables set the level of the logs of the libraries that providers are built on.
var sdkLogVariables = []string{
	"TF_LOG_SDK", "TF_LOG_SDK_PROTO", "TF_LOG_SDK_FRAMEWORK", "TF_LOG_SDK_HELPER_SCHEMA", "TF_LOG_SDK_MUX",
}

// silenceSDKs spares providers the writing of traces that nobody will read.
func (l *logs) silenceSDKs(env process.Env) process.Env {
	if l.logger.GetLevel() != hclog.Off {
		return env
	}
	for _, variable := range sdkLogVariables {
		if env.Get(variable) == "" {
			env = env.With(variable, "off")
		}
	}
	return env
}

// strayOutput takes what a provider prints outside its log.
func (l *logs) strayOutput() io.Writer {
	return l.logger.StandardWriter(&hclog.StandardLoggerOptions{ForceLevel: hclog.Warn})
}

// crashWatcher keeps a provider's stack trace. It is written a line at a time.
type crashWatcher struct {
	provider string
	stack    bytes.Buffer
}

// watchForCrash returns the writer for the standard error of one of a provider's processes.
func (l *logs) watchForCrash(provider string) io.Writer {
	l.mu.Lock()
	defer l.mu.Unlock()
	watcher := &crashWatcher{provider: provider}
	l.crashes = append(l.crashes, watcher)
	return watcher
}

func (w *crashWatcher) Write(line []byte) (int, error) {
	const longestStack = 16 << 10
	beginsCrash := bytes.HasPrefix(line, []byte("panic: ")) || bytes.HasPrefix(line, []byte("fatal error: "))
	hasCrashed := beginsCrash || w.stack.Len() > 0
	isLogEntry := bytes.HasPrefix(line, []byte("{"))
	if hasCrashed && !isLogEntry && w.stack.Len() < longestStack {
		w.stack.Write(line)
	}
	return len(line), nil
}

// close prints the crashes. The providers must have ended.
func (l *logs) close(stderr io.Writer) {
	for _, watcher := range l.crashes {
		if watcher.stack.Len() > 0 {
			_, _ = fmt.Fprintf(stderr, "\nThe provider %s crashed:\n\n%s\n", watcher.provider, &watcher.stack)
		}
	}
	if l.file != nil {
		_ = l.file.Close()
	}
}
