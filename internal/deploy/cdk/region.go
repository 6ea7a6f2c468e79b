package cdk

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/feature/ec2/imds"

	"github.com/trueplan/trueplan/internal/deploy"
)

// AccessFor completes the user's flags with what the CDK would take for an assembly in a
// folder. A stack that names no account or region goes where these say.
func AccessFor(assembly string, access deploy.Access) deploy.Access {
	kept := configuredIn("profile", filepath.Dir(filepath.Clean(assembly)), ".")
	access.Profile = cmp.Or(access.Profile, os.Getenv("CDK_PROFILE"), kept.Text())
	access.Region = cmp.Or(access.Region, os.Getenv("CDK_REGION"), regionInVariables(os.Getenv))
	access.FallbackRegion = fallbackRegion
	return access
}

// regionInVariables takes them in the CDK's order. The SDK for Go knows only two of the four.
func regionInVariables(get func(name string) string) string {
	return cmp.Or(get("AWS_REGION"), get("AMAZON_REGION"), get("AWS_DEFAULT_REGION"), get("AMAZON_DEFAULT_REGION"))
}

// fallbackRegion is what the CDK takes where no variable or profile has a region.
func fallbackRegion(ctx context.Context) string { return regionOfMachine(ctx, "/") }

// regionOfMachine returns an EC2 instance's own region, and elsewhere the CDK's default. Root holds /sys.
func regionOfMachine(ctx context.Context, root string) string {
	const usual = "us-east-1"
	isDisabled := cmp.Or(os.Getenv("AWS_EC2_METADATA_DISABLED"), "false") != "false"
	if isDisabled || !mayBeEC2(root) {
		return usual
	}

	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	answer, err := imds.New(imds.Options{}).GetRegion(ctx, nil)
	if err != nil {
		return usual
	}
	return answer.Region
}

// mayBeEC2 reads the marks that the CDK reads on Linux. Windows keeps its own in the registry, so there it is asked.
func mayBeEC2(root string) bool {
	begins := func(path, prefix string) bool {
		text, _ := os.ReadFile(filepath.Join(root, path)) // most machines have neither file
		return strings.HasPrefix(strings.ToLower(strings.TrimSpace(string(text))), prefix)
	}
	return runtime.GOOS == "windows" ||
		begins("sys/devices/virtual/dmi/id/board_asset_tag", "i-") ||
		begins("sys/hypervisor/uuid", "ec2")
}
