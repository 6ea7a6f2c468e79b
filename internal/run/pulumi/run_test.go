package pulumi

import (
	"strings"
	"testing"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/trueplan/trueplan/internal/run/relay"
)

func TestFindsTheSubcommandAsTheCLIDoes(t *testing.T) {
	for line, want := range map[string]string{
		"preview --stack up":               "preview",
		"--stack dev preview":              "preview",
		"-s up stack ls":                   "stack",
		"--stack=dev -sdev -C dir up":      "up",
		"--non-interactive -e -v 3 up":     "up",
		"--yes=true --color never destroy": "destroy",
		"--yes up":                         "",
		"-- up":                            "",
	} {
		if got := arguments(strings.Fields(line)).subcommand(); got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

func TestPreviewsWhereTheEngineWould(t *testing.T) {
	for name, c := range map[string]struct{ shakesHands, saysSo, isDisabled, want bool }{
		"it says so":        {saysSo: true, want: true},
		"it does not":       {},
		"after a handshake": {shakesHands: true, want: true},
		"switched off":      {shakesHands: true, saysSo: true, isDisabled: true},
	} {
		in := &instance{terms: terms{SkipsPreviews: c.isDisabled}}
		_, _ = in.handshake(t.Context(), nil, func(relay.Message) (relay.Message, error) {
			if c.shakesHands {
				return nil, nil
			}
			return nil, status.Error(codes.Unimplemented, "")
		})
		_, err := in.configure(t.Context(), nil, func(relay.Message) (relay.Message, error) {
			return relay.Encode(&pulumirpc.ConfigureResponse{SupportsPreview: c.saysSo}), nil
		})
		must(t, err)
		if got := in.previews.Load(); got != c.want {
			t.Errorf("%s: previews: %t", name, got)
		}
	}
}
