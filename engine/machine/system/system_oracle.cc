#include "machine/system/system_oracle.h"

#include <array>
#include <chrono>
#include <format>
#include <set>
#include <utility>

#include "guest/system_calls.h"
#include "machine/oracle_table.h"
#include "machine/system/failure.h"
#include "machine/system/open_file.h"

namespace zkm {
namespace {

using namespace system;
using Answer = std::vector<Word>;
using Device = OpenFile::Device;

constexpr Word kWorkingFolder = -100;
constexpr Word kRemoveFolder = 0x200;
constexpr Word kEmptyPath = 0x1000;
constexpr Word kRealTimeClock = 0;

// In the form that lets the layer store whole words at `destination`.
template <class Text>
void append_bytes(Answer& answer, Address destination, const Text& bytes) {
  for (std::size_t i = 0; i < bytes.size();) {
    const unsigned width = (destination + i) % 4 == 0 && bytes.size() - i >= 4 ? 4 : 1;
    Word word = 0;
    for (unsigned lane = 0; lane < width; ++lane) {
      word |= Word{static_cast<std::uint8_t>(bytes[i++])} << (8 * lane);
    }
    answer.push_back(word);
  }
}

std::string load_name(const Machine& machine, Address address) {
  for (std::string name; name.size() < FileSystem::kMaxPathBytes; ++address) {
    const auto byte = machine.load_bytes(address, 1);
    require(byte.has_value(), Failure::kBadAddress);
    if (byte->front() == 0) return name;
    name.push_back(static_cast<char>(byte->front()));
  }
  throw Failure::kNameTooLong;  // NOLINT(misc-throw-by-value-catch-by-reference)
}

Answer status_of(const Node* node) {
  if (!node) return {0, kKindStream, 0};
  return {static_cast<Word>(node->content.size()), node->is_folder ? kKindFolder : kKindFile,
          node->inode};
}

template <class Duration>
Answer reading_of(Duration time) {
  const auto seconds = std::chrono::floor<std::chrono::seconds>(time);
  return {static_cast<Word>(seconds.count()),
          static_cast<Word>(std::chrono::nanoseconds(time - seconds).count())};
}

}  // namespace

struct SystemOracle::World {
  std::vector<std::string> arguments;
  FileSystem files;
  std::array<std::shared_ptr<OpenFile>, kMaxDescriptors> descriptors{
      std::make_shared<OpenFile>(Device::kInput), std::make_shared<OpenFile>(Device::kOutput),
      std::make_shared<OpenFile>(Device::kError)};
  std::set<Word> unsupported;
  std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();

  std::shared_ptr<OpenFile>& slot(Word descriptor) {
    require(descriptor < descriptors.size(), Failure::kBadDescriptor);
    return descriptors[descriptor];
  }

  OpenFile& file(Word descriptor) {
    require(slot(descriptor) != nullptr, Failure::kBadDescriptor);
    return *slot(descriptor);
  }

  std::string resolve(Word folder, const std::string& name) {
    if (folder == kWorkingFolder || name.starts_with('/')) return files.resolve("", name);
    require(file(folder).node != nullptr, Failure::kNotFolder);
    return files.resolve(file(folder).path, name);
  }

  OpenFile open(Word folder, const std::string& name, Word flags) {
    const Device device = OpenFile::device_named(name);
    if (device != Device::kNone) return {.device = device};
    return OpenFile::open(files, resolve(folder, name), flags);
  }

  [[nodiscard]] Answer pack_arguments() const {
    Answer answer{static_cast<Word>(arguments.size()), 0};
    for (const std::string& argument : arguments) {
      answer[1] += (argument.size() / 4) + 1;
      answer.push_back(argument.size());
      append_bytes(answer, 0, argument);
    }
    return answer;
  }

  Answer next_entry(OpenFile& folder, Address destination) const {
    const auto name = folder.read_name(files);
    if (!name) return {0};
    const Node& node = *files.at(files.resolve(folder.path, *name));
    Answer answer{static_cast<Word>(name->size()), node.is_folder ? kKindFolder : kKindFile};
    append_bytes(answer, destination, *name);
    return answer;
  }

  void report_unsupported(Word number, Console& console, Time time) {
    if (!unsupported.insert(number).second) return;
    const std::string note =
        std::format("zkm: system call {} is not supported, and returns ENOSYS\n", number);
    console.write(time, Stream::kError, Bytes(note.begin(), note.end()));
  }

  std::optional<Answer> perform(Word call, const Machine& machine, Console& console);
};

std::optional<Answer> SystemOracle::World::perform(Word call, const Machine& machine,
                                                   Console& console) {
  const Word* registers = &machine.state.registers[kFirstArgument];
  const auto [a, b, c, d] = std::array{registers[0], registers[1], registers[2], registers[3]};
  const auto path = [&](Word folder, Address name) {
    return resolve(folder, load_name(machine, name));
  };
  // zkasm can ask too, and has no layer to bound its lengths.
  const auto bounded = [&](Word length) {
    return std::min(length, 4 * machine.space().word_count());
  };

  Answer answer;
  switch (call) {
    case kCallArguments:
      return pack_arguments();
    case kCallRead: {
      const auto bytes = file(a).read(bounded(c), console);
      if (!bytes) return std::nullopt;
      answer.push_back(bytes->size());
      append_bytes(answer, b, *bytes);
      return answer;
    }
    case kCallPrint:
    case kCallWrite: {
      const auto bytes = machine.load_bytes(b, c);
      require(bytes.has_value(), Failure::kBadAddress);
      file(a).write(*bytes, files, console, machine.state.time);
      break;
    }
    case kCallLseek:
      return Answer{file(a).seek(static_cast<std::int32_t>(b), c)};
    case kCallFtruncate:
      require(file(a).node && file(a).writable, Failure::kInvalid);
      files.resize(*file(a).node, b);
      break;
    case kCallGetdents:
      return next_entry(file(a), b);

    case kCallOpenat:
      slot(d) = std::make_shared<OpenFile>(open(a, load_name(machine, b), c));
      break;
    case kCallClose:
      slot(a).reset();
      break;
    case kCallDup3:
      slot(b) = slot(a);
      break;

    case kCallStatx: {
      const std::string name = load_name(machine, b);
      if (!name.empty() || !(c & kEmptyPath)) return status_of(open(a, name, 0).node.get());
      return status_of(a == kWorkingFolder ? files.at("").get() : file(a).node.get());
    }
    case kCallFaccessat:
      open(a, load_name(machine, b), 0);
      break;
    case kCallMkdirat:
      files.create(path(a, b), true);
      break;
    case kCallUnlinkat:
      files.remove(path(a, b), (c & kRemoveFolder) != 0);
      break;
    case kCallRenameat:
      files.rename(path(a, b), path(c, d));
      break;

    case kCallClockGettime:
      return a == kRealTimeClock ? reading_of(std::chrono::system_clock::now().time_since_epoch())
                                 : reading_of(std::chrono::steady_clock::now() - start);
    case kCallGetrandom:
      append_bytes(answer, a, random_bytes(bounded(b)));
      return answer;
    case kCallUnsupported:
      report_unsupported(a, console, machine.state.time);
      break;
    default:
      return answer;
  }
  return Answer{0};
}

SystemOracle::SystemOracle(std::vector<std::string> arguments, std::map<std::string, Bytes> files)
    : world_(std::make_unique<World>(std::move(arguments), FileSystem(std::move(files)))) {}
SystemOracle::SystemOracle(SystemOracle&&) noexcept = default;
SystemOracle& SystemOracle::operator=(SystemOracle&&) noexcept = default;
SystemOracle::~SystemOracle() = default;

std::map<std::string, Bytes> SystemOracle::files() const { return world_->files.contents(); }

std::optional<Answer> SystemOracle::answer(const Machine& machine, Console& console) {
  const Word call = machine.state.registers[kSystemCallNumber];
  std::optional<Answer> answer;
  try {
    answer = world_->perform(call, machine, console);
  } catch (const Failure& failure) {
    answer = Answer{-std::to_underlying(failure)};
  }
  // The layer takes nothing after these, whatever became of them.
  const bool unanswered = call == kCallPrint || call == kCallClose || call == kCallDup3 ||
                          call == kCallUnsupported || call == kCallOutOfMemory;
  return unanswered ? Answer{} : answer;
}

}  // namespace zkm
