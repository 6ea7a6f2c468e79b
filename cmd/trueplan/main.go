// Command trueplan tells the real changes in an infrastructure preview from the noise.
package main

import (
	"context"
	"os"

	"github.com/trueplan/trueplan/internal/cli"
)

func main() {
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
