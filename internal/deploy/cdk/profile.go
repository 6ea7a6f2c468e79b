package cdk

import (
	"cmp"
	"context"

	"github.com/aws/aws-sdk-go-v2/config"
)

// asksForMFA reports whether the CDK will ask for a code itself. It would do so
// in each step, and only with a terminal for its output; and a code works once.
func (s *session) asksForMFA(ctx context.Context) bool {
	env := s.Command.Env
	name := s.setting("profile", "profile")
	if name == "" && env.Get("AWS_ACCESS_KEY_ID") != "" && env.Get("AWS_SECRET_ACCESS_KEY") != "" {
		return false // the CDK prefers these to a profile that only a variable names
	}
	name = cmp.Or(name, env.Get("AWS_PROFILE"), env.Get("AWS_DEFAULT_PROFILE"), config.DefaultSharedConfigProfile)

	configFile := cmp.Or(env.Get("AWS_CONFIG_FILE"), config.DefaultSharedConfigFilename())
	credentialsFile := cmp.Or(env.Get("AWS_SHARED_CREDENTIALS_FILE"), config.DefaultSharedCredentialsFilename())
	profile, err := config.LoadSharedConfigProfile(ctx, name, func(options *config.LoadSharedConfigOptions) {
		options.ConfigFiles = []string{configFile}
		options.CredentialsFiles = []string{credentialsFile}
	})
	if err != nil {
		return false // whoever needs the profile says what is wrong with it
	}

	for link := &profile; link != nil; link = link.Source {
		if link.RoleARN != "" && link.MFASerial != "" {
			return true
		}
	}
	return false
}
