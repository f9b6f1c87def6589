/* A Windows program to judge. Its first argument says how it goes wrong. */

#include <stdio.h>
#include <string.h>
#include <windows.h>

int main(int argc, char** argv) {
  const char* const way = argc > 1 ? argv[1] : "";
  /* Wine ends a real overflow with status 0, so this is the status that Windows gives one. */
  if (strcmp(way, "overflow") == 0) ExitProcess(EXCEPTION_STACK_OVERFLOW);
  for (volatile int spins = strcmp(way, "spin") == 0; spins;) continue;
  while (strcmp(way, "flood") == 0) puts("0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0");
  if (strcmp(way, "words") == 0) return fprintf(stderr, "<%s><%s>\n", argv[2], argv[3]), 3;
  if (strcmp(way, "linger") == 0) {
    Sleep(3000);
    return fclose(fopen("survivor", "w"));
  }
  /* Leaves a child behind. */
  char line[] = "unruly.exe linger";
  STARTUPINFOA startup = {.cb = sizeof startup};
  PROCESS_INFORMATION child;
  return CreateProcessA(NULL, line, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &child) ? 0 : 9;
}
