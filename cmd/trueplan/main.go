// Command trueplan tells the real changes in an infrastructure preview from the noise.
package main

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"

	"github.com/trueplan/trueplan/internal/cli"
	"github.com/trueplan/trueplan/internal/run/pulumi"
)

func main() {
	putOffCollection()
	if pulumi.IsShim(os.Args[0]) {
		os.Exit(pulumi.Shim(os.Args[0], os.Args[1:]))
	}
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// putOffCollection lets a small run end before the first garbage collection,
// which would be a fifth of its time. After that one, all is as usual.
func putOffCollection() {
	usual := debug.SetGCPercent(800)
	runtime.AddCleanup(new([32]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
