#include "service/installation.h"

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/runtime_symbol_info.hpp>

namespace zkm {

std::filesystem::path executable_path() {
  // Asked once: after a rebuild the system reports the running program as deleted.
  static const auto kPath = std::filesystem::canonical(boost::dll::program_location());
  return kPath;
}

std::filesystem::path app_folder() { return executable_path().parent_path().parent_path() / "app"; }
std::filesystem::path examples_folder() { return app_folder().replace_filename("examples"); }
std::filesystem::path include_folder() { return app_folder().replace_filename("include"); }

}  // namespace zkm
