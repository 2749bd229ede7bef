name: Build the Android app

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  apk:
    runs-on: ubuntu-latest
    steps:
      # Android updates an app only from an APK with the same key. Without one, Flet would sign
      # with a new debug key. docs/phone.md says how to make and store it.
      - name: Unpack the signing key
        env:
          KEY_STORE: ${{ secrets.ANDROID_KEY_STORE }}
          PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          if [ -z "$KEY_STORE" ] || [ -z "$PASSWORD" ]; then
            echo "::error::Set the secrets ANDROID_KEY_STORE and ANDROID_KEY_PASSWORD. See docs/phone.md."
            exit 1
          fi
          # Outside the checkout, which Flet packs into the app.
          cd "$RUNNER_TEMP"
          base64 --decode --ignore-garbage <<< "$KEY_STORE" > tableside.jks
          keytool -exportcert -keystore tableside.jks -storepass:env PASSWORD -alias tableside -file tableside.der
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install -c constraints.txt flet flet-cli
      # Flet fetches the Flutter SDK, the JDK and the Android SDK that it needs.
      - run: flet build apk --yes --no-rich-output --build-number ${{ github.run_number }}
        env:
          FLET_ANDROID_SIGNING_KEY_STORE: ${{ runner.temp }}/tableside.jks
          FLET_ANDROID_SIGNING_KEY_STORE_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
          FLET_ANDROID_SIGNING_KEY_ALIAS: tableside
      - name: Check that the stored key signed it
        shell: bash
        run: |
          apksigner=$(find "$ANDROID_HOME/build-tools" -name apksigner | sort --version-sort | tail -n 1)
          digest=$(sha256sum "$RUNNER_TEMP/tableside.der" | cut -d ' ' -f 1)
          for apk in build/apk/*.apk; do
            "$apksigner" verify --print-certs "$apk" | grep "certificate SHA-256 digest: $digest"
          done
      - uses: actions/upload-artifact@v4
        with:
          name: tableside-apk
          path: build/apk/*.apk
          if-no-files-found: error
