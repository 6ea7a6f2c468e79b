// Package cloud is the test providers' side of lab.Cloud.
package cloud

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// Variable names the folder that is the cloud.
const Variable = "ACME_CLOUD"

// Path returns the path of a file in the cloud.
func Path(name string) string { return filepath.Join(os.Getenv(Variable), name) }

// Note adds a line to a list.
func Note(list, line string) {
	if file, err := os.OpenFile(Path(list), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644); err == nil {
		_, _ = fmt.Fprintln(file, line) // a test that misses the line fails
		_ = file.Close()
	}
}

// Obey injects the fault that an object's note asks for: "crash", "fail", or
// "wait" for a file named "go". It reports whether the write is to go on.
func Obey(ctx context.Context, note, name string) bool {
	if note == "crash" {
		panic("the note says so")
	}
	for note == "wait" && !isReleased() {
		time.Sleep(10 * time.Millisecond)
		if ctx.Err() != nil {
			Note("stopped", name)
			ctx = context.WithoutCancel(ctx) // so that it is noted once
		}
	}
	return note != "fail"
}

func isReleased() bool {
	_, err := os.Stat(Path("go"))
	return err == nil
}
