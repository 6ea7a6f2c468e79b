package secret

import (
	"slices"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// telling are the endings of names that hold a credential. Only the end
// counts, so that secret_arn and password_length stay readable.
var telling = []string{
	"password", "passwd", "pwd", "passphrase", "secret", "token", "credential", "credentials",
	"apikey", "privatekey", "privatekeypem", "secretkey", "secretaccesskey", "accesskey", "accountkey", "licensekey",
	"sharedkey", "signingkey", "masterkey", "secretstring", "secretbinary", "secretvalue", "connectionstring",
	"authorization", "kubeconfig",
}

// harmless are telling names that hold a setting.
var harmless = []string{"authorization", "httptoken"}

// IsTelling reports whether a name says that its value is a credential.
func IsTelling(name string) bool {
	if slices.Contains(harmless, name) {
		return false
	}

	// Only the last letters count, in lower case. Every key is asked about, so this allocates nothing.
	var buffer [64]byte
	letters := buffer[:0]
	name = name[max(0, len(name)-len(buffer)):]
	for i := range len(name) {
		if c := name[i] | lowerCaseBit; 'a' <= c && c <= 'z' {
			letters = append(letters, c)
		}
	}

	for _, ending := range telling {
		if len(letters) >= len(ending) && string(letters[len(letters)-len(ending):]) == ending {
			return true
		}
	}
	return false
}

// Named reports whether an object's field is a secret by its name, or is the
// value of a {name, value} pair with such a name.
func Named(object value.Value, key string) bool {
	field := object.Get(key)
	isTextOrNumber := field.Kind() == value.String || field.Kind() == value.Number
	if !isTextOrNumber || field.IsZero() {
		return false
	}

	isValueOfPair := len(key) <= len("ParameterValue") && strings.HasSuffix(strings.ToLower(key), "value")
	if isValueOfPair {
		for _, name := range []string{"name", "key", "Name", "Key", "OptionName", "ParameterKey"} {
			if IsTelling(object.Get(name).Text()) {
				return true
			}
		}
	}
	return IsTelling(key)
}
