find_path(BOOST_INCLUDE_DIR boost/asio.hpp REQUIRED)

zkm_part(net zkm_crypto)
target_include_directories(zkm_net SYSTEM PRIVATE ${BOOST_INCLUDE_DIR})
