// tests/differential/qemu/files.c holds the ordinary cases to Linux. These are where we differ.
#include "machine/system/file_system.h"

#include <gtest/gtest.h>

#include "machine/system/failure.h"

namespace zkm::system {
namespace {

template <class Action>
std::optional<Failure> failure_of(Action action) {
  try {
    action();
  } catch (const Failure& failure) {
    return failure;
  }
  return std::nullopt;
}

TEST(FileSystem, HasNothingAboveItsRoot) {
  const FileSystem files({{"a/b", {}}});
  for (const char* name : {"b", "../../../a/b", "/a/b", "/../a//./b"}) {
    EXPECT_EQ(files.resolve("/a", name), "/a/b") << name;
  }
  EXPECT_EQ(failure_of([&] { return files.resolve("", "/etc/passwd"); }), Failure::kNoEntry);
}

TEST(FileSystem, ListsOnlyAFoldersOwnNames) {
  const FileSystem files({{"a/b/deep", {}}, {"a/b.txt", {}}, {"a/c", {}}, {"ab", {}}});
  std::string listed;
  for (auto name = files.next_name("/a", ""); name; name = files.next_name("/a", *name))
    listed += *name + ' ';
  EXPECT_EQ(listed, "b b.txt c ");
}

TEST(FileSystem, BoundsWhatAProgramAdds) {
  FileSystem files({{"a", Bytes(10)}, {"b", {}}});
  files.resize(*files.at("/a"), FileSystem::kMaxAddedBytes + 10);
  EXPECT_EQ(failure_of([&] { files.resize(*files.at("/b"), 1); }), Failure::kNoSpace);
  files.remove("/a", false);
  EXPECT_EQ(failure_of([&] { files.resize(*files.at("/b"), 1); }), std::nullopt);

  for (std::size_t i = 0; i <= FileSystem::kMaxAddedNodes; ++i)
    files.create('/' + std::to_string(i), false);
  EXPECT_EQ(failure_of([&] { files.create("/more", true); }), Failure::kNoSpace);
}

}  // namespace
}  // namespace zkm::system
