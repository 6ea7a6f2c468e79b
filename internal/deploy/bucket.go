package deploy

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/url"
	"path"
	"strings"

	"github.com/aws/aws-sdk-go-v2/service/s3"
	s3types "github.com/aws/aws-sdk-go-v2/service/s3/types"

	"github.com/trueplan/trueplan/internal/engine/cloudformation"
	"github.com/trueplan/trueplan/internal/input"
)

// The service's limits on a template, in bytes.
const (
	largestInline   = 51_200
	largestInBucket = 1 << 20
)

// objects returns a client for S3.
func (a *Account) objects() *s3.Client {
	// An endpoint of the user's own seldom has a host name for each bucket.
	return s3.NewFromConfig(a.config, func(o *s3.Options) { o.UsePathStyle = o.BaseEndpoint != nil })
}

// upload stores a template under the hash of its content, and returns its URL.
func (a *Account) upload(ctx context.Context, r Request, text []byte) (string, error) {
	client := a.objects()
	bucket := r.Bucket
	name := fmt.Sprintf("%x.template", sha256.Sum256(text))
	key := strings.TrimPrefix(path.Join(r.Prefix, name), "/")
	put := func(encryption s3types.ServerSideEncryption) error {
		_, err := client.PutObject(ctx, &s3.PutObjectInput{
			Bucket: &bucket, Key: &key, Body: bytes.NewReader(text),
			ServerSideEncryption: encryption, SSEKMSKeyId: optional(r.KMSKey),
		})
		return err
	}

	var err error
	if r.KMSKey != "" {
		err = put(s3types.ServerSideEncryptionAwsKms)
	} else if err = put(""); isDenied(err) {
		// The bucket's own encryption comes first. Its policy may demand the one that the AWS CLI always asks for.
		err = put(s3types.ServerSideEncryptionAes256)
	}
	if err != nil {
		return "", fmt.Errorf("%w; --s3-bucket must name a bucket in %s that you may write to",
			a.callError("uploading the template to "+bucket, err), a.Region())
	}

	options := client.Options()
	endpoint, err := options.EndpointResolverV2.ResolveEndpoint(ctx, s3.EndpointParameters{
		Bucket: &bucket, Region: &options.Region, Endpoint: options.BaseEndpoint, ForcePathStyle: &options.UsePathStyle,
	})
	return endpoint.URI.JoinPath(key).String(), err
}

// virtualHost matches a host name that begins with a bucket's.
var virtualHost = input.LazyRegexp(`^(.+)\.s3[.-]`)

// download reads a template from the bucket and key in a URL. The URL's host is
// never called: a template must not choose where credentials go.
func (a *Account) download(ctx context.Context, address string) (*cloudformation.Template, error) {
	object, found := objectAt(address)
	if !found {
		return nil, errors.New("its TemplateURL is not the plain address of an object in S3")
	}
	answer, err := a.objects().GetObject(ctx, object)
	if err != nil {
		return nil, a.callError("reading its template from "+*object.Bucket, err)
	}
	defer func() { _ = answer.Body.Close() }()
	text, err := io.ReadAll(io.LimitReader(answer.Body, largestInBucket+1))
	if err != nil {
		return nil, a.callError("reading its template from "+*object.Bucket, err)
	}
	template, err := cloudformation.ParseTemplate(text, "")
	if err != nil {
		return nil, fmt.Errorf("its template %w", err)
	}
	return template, nil
}

// objectAt finds the bucket and the key in any of the three forms of an object's URL.
func objectAt(address string) (_ *s3.GetObjectInput, found bool) {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" {
		return nil, false
	}

	bucket := parsed.Host
	key := strings.TrimPrefix(parsed.Path, "/")
	if match := virtualHost().FindStringSubmatch(parsed.Host); match != nil {
		bucket = match[1]
	} else if parsed.Scheme != "s3" { // the path begins with the bucket
		bucket, key, _ = strings.Cut(key, "/")
	}
	version := optional(parsed.Query().Get("versionId"))
	return &s3.GetObjectInput{Bucket: &bucket, Key: &key, VersionId: version}, bucket != "" && key != ""
}
