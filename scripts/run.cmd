@py -3 "%~dp0environment.py" run %*
