package cli

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/trueplan/trueplan/internal/pipeline"
)

// progressInterval is also how long work goes on before anything is shown.
const progressInterval = 400 * time.Millisecond

// showProgress rewrites one line at each tick. The function that it returns
// stops that, and wipes the line.
func showProgress(out io.Writer, progress *pipeline.Progress, ticks <-chan time.Time) (stop func()) {
	stopped, width := make(chan struct{}), 0
	// Spaces do the wiping, since not every Windows console knows control codes.
	draw := func(line string) {
		_, _ = io.WriteString(out, "\r"+line+strings.Repeat(" ", max(width-len(line), 0))+"\r")
		width = len(line)
	}
	var drawing sync.WaitGroup
	drawing.Go(func() {
		for {
			select {
			case <-stopped:
				return
			case <-ticks:
				if line := progressLine(progress); line != "" {
					draw(line)
				}
			}
		}
	})
	return func() {
		close(stopped)
		if drawing.Wait(); width > 0 {
			draw("")
		}
	}
}

// progressLine is empty while nothing has arrived, since the engine that writes
// into the pipe may be using the terminal.
func progressLine(progress *pipeline.Progress) string {
	files, read, size := progress.Files.Load(), progress.Read.Load(), progress.Bytes.Load()
	switch {
	case read == 0 && size == 0:
		return ""
	case read == files:
		return "trueplan: judging"
	case files == 1:
		return fmt.Sprintf("trueplan: reading, %d MB", size>>20)
	}
	return fmt.Sprintf("trueplan: reading, %d of %d files, %d MB", read, files, size>>20)
}
