/* naipes-fast: the rules of Escoba and Chinchon, and bots that play them.
 *
 *     char *reply = naipes_handle("{\"op\": \"choose\", \"game\": \"escoba\","
 *                                 " \"view\": {\"hand\": \"7o 3c 12b\", \"table\": \"5e 3b\"}}");
 *     puts(reply);
 *     naipes_free(reply);
 *
 * There is nothing to set up, and nothing is kept between calls. Any number of threads may call
 * at once. docs/protocol.md lists the requests.
 */
#ifndef NAIPES_H
#define NAIPES_H

#ifdef __cplusplus
extern "C" {
#endif

/* Answers one request, which is a JSON object in UTF-8.
 *
 * The reply is a JSON object in ASCII, and is never NULL. A request that is refused, NULL
 * included, gets {"error": {"code": ..., "field": ..., "message": ...}}.
 * Do not change the reply, and give it to naipes_free when you have read it. */
char *naipes_handle(const char *request);

/* Frees a reply of naipes_handle. Do not use free() for that. NULL is ignored. */
void naipes_free(char *reply);

/* The library's version, such as "0.2.0". Do not free it. */
const char *naipes_version(void);

#ifdef __cplusplus
}
#endif

#endif
