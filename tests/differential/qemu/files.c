// Files and folders. It starts in a folder that holds notes/first.txt.
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define TRY(call) show(#call, (errno = 0, (call)))

static long show(const char* call, long result) {
  printf("%s = %ld, errno %d\n", call, result, errno);
  return result;
}

static void print_file(const char* path) {
  FILE* file = fopen(path, "r");
  for (int byte; (byte = getc(file)) != EOF;) printf(byte < ' ' ? "<%d>" : "%c", byte);
  printf(" (%ld)\n", ftell(file));
  fclose(file);
}

static void list(const char* folder) {
  struct dirent** entries;
  int count = scandir(folder, &entries, NULL, alphasort);
  for (int i = 0; i < count; i++)
    printf("%s%s ", entries[i]->d_name, entries[i]->d_type == DT_DIR ? "/" : "");
  printf("(%d)\n", count);
}

static void change_a_file(void) {
  int file = open("notes/../new", O_RDWR | O_CREAT | O_EXCL, 0644);
  TRY(write(file, "0123456789", 10));
  TRY(lseek(file, 3, SEEK_END));
  TRY(write(file, "after a hole", 12));
  int copy = dup(file);
  TRY(copy - file);
  TRY(lseek(copy, -100, SEEK_CUR));
  TRY(lseek(copy, 1, SEEK_SET));
  char text[16] = "...............";
  TRY(read(file, text + 1, 9));
  puts(text);
  TRY(ftruncate(file, 20));
  TRY(close(file) + close(copy));
  TRY(close(file));
  FILE* appended = fopen("new", "a");
  fprintf(appended, "%d", 42);
  fclose(appended);
  print_file("new");

  struct stat status;
  TRY(stat("new", &status) + status.st_size + 1000 * S_ISREG(status.st_mode));
  TRY(stat("notes/", &status) + S_ISDIR(status.st_mode));
}

static void keep_a_database(void) {
  char text[8] = ".......", folder[4096];
  TRY(getcwd(folder, 1) != NULL);
  TRY(access(getcwd(folder, sizeof folder), R_OK));
  int file = open("pages", O_RDWR | O_CREAT, 0644);
  struct flock lock = {.l_type = F_WRLCK};
  TRY(fcntl(file, F_SETLK, &lock) + fcntl(file, F_GETLK, &lock) + lock.l_type);
  TRY(write(file, "head", 4));
  TRY(pwrite(file, "tail", 4, 6));
  TRY(pread(file, text, 7, 7));
  puts(text);
  TRY(pread(file, text, 1, -1));
  TRY(pread(99, text, 1, 0));
  TRY(write(file, "+", 1));
  TRY(flock(file, LOCK_EX) + fdatasync(file) + close(file));
  print_file("pages");
}

static void go_wrong(void) {
  char byte;
  TRY(open("missing", O_RDONLY));
  TRY(open("missing/new", O_WRONLY | O_CREAT, 0644));
  TRY(open("new", O_WRONLY | O_CREAT | O_EXCL, 0644));
  TRY(open("new/inside", O_RDONLY));
  TRY(open("notes", O_WRONLY));
  TRY(read(open("notes", O_RDONLY), &byte, 1));
  TRY(write(open("new", O_RDONLY), "x", 1));
  TRY(read(open("new", O_RDONLY), NULL, 1));
  TRY(rmdir("notes"));
  TRY(unlink("notes"));
  TRY(mkdir("notes", 0755));
  TRY(rename("notes", "notes/deeper"));
  TRY(isatty(STDOUT_FILENO));
}

int main(void) {
  print_file("notes/first.txt");
  change_a_file();
  keep_a_database();
  go_wrong();
  TRY(mkdir("notes/old/", 0755));
  TRY(rename("new", "notes/new"));
  TRY(rename("notes", "kept"));
  list("kept");
  TRY(remove("kept/old") + remove("kept/first.txt") + access("kept/new", R_OK));
  list("kept");

  unsigned char random[32];
  TRY(getrandom(random, sizeof random, 0));
  TRY(time(NULL) > 1700000000 && clock() >= 0);
  freopen("log", "w", stderr);
  fputs("redirected", stderr);
  fflush(stderr);
  print_file("log");
}
