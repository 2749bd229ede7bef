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
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install -c constraints.txt flet flet-cli
      # Flet fetches the Flutter SDK, the JDK and the Android SDK that it needs.
      - run: flet build apk --yes --no-rich-output --build-number ${{ github.run_number }}
      - uses: actions/upload-artifact@v4
        with:
          name: tableside-apk
          path: build/apk/*.apk
          if-no-files-found: error
