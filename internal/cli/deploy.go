package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/trueplan/trueplan/internal/proxy"
)

func deployCommand() *cobra.Command { return &cobra.Command{Use: "deploy", Hidden: true} }

func runCDK(*cobra.Command, *proxy.Run) (int, error) {
	return 0, errors.New("`run` cannot stand before cdk yet")
}
