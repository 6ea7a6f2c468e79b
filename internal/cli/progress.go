package cli

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/pipeline"
	"github.com/trueplan/trueplan/internal/report"
)

// progressInterval is also how long work goes on before anything is shown.
const progressInterval = 400 * time.Millisecond

// explainWithProgress runs the pipeline, and shows how far it is if standard error is a terminal.
func explainWithProgress(
	command *cobra.Command, inputs []pipeline.Input, options pipeline.Options,
) (*report.Report, error) {
	if isTerminal(command.ErrOrStderr()) {
		ticker := time.NewTicker(progressInterval)
		defer ticker.Stop()

		options.Progress = &pipeline.Progress{}
		stop := showProgress(command.ErrOrStderr(), options.Progress, ticker.C)
		defer stop()
	}
	return pipeline.Run(command.Context(), inputs, options)
}

// showProgress rewrites one line at each tick. The function that it returns
// stops that, and wipes the line.
func showProgress(out io.Writer, progress *pipeline.Progress, ticks <-chan time.Time) (stop func()) {
	width := 0
	// Spaces do the wiping, since not every Windows console knows control codes.
	draw := func(line string) {
		_, _ = io.WriteString(out, "\r"+line+strings.Repeat(" ", max(width-len(line), 0))+"\r")
		width = len(line)
	}

	stopped := make(chan struct{})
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
		drawing.Wait()
		if width > 0 {
			draw("")
		}
	}
}

// progressLine is empty while nothing has arrived, since the engine that writes
// into the pipe may be using the terminal.
func progressLine(progress *pipeline.Progress) string {
	files := progress.Files.Load()
	read := progress.Read.Load()
	size := progress.Bytes.Load()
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
