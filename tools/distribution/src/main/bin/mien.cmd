@echo off
rem Runs the mien command. Reads JAVA_HOME, JAVA_OPTS and MIEN_CLASSPATH (additional jars).
setlocal DisableDelayedExpansion

set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java.exe"
set "class_path=%~dp0..\lib\*;%~dp0..\lib\native\*"
if defined MIEN_CLASSPATH set "class_path=%class_path%;%MIEN_CLASSPATH%"

rem The JVM's warnings go to standard error, apart from the results.
set "options=--enable-native-access=ALL-UNNAMED -Xlog:disable -Xlog:all=warning:stderr"

"%java%" %options% %JAVA_OPTS% -cp "%class_path%" dev.mien.cli.Main %*
exit /b %ERRORLEVEL%
