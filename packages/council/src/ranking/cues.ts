// The words by which a review says what a list in it is. A cue that fires wrongly costs only a second request.

const wordsIn = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

/** The heading that reviewers are asked for, or one as definite. */
export const MARKER = /(?:final|overall) rank/i;
export const RANKING =
  /\b(?:rank|order|orden|ordine|classement|clasificaci|classifica|rang|reihenfolge|peringkat)|(?:best|strongest) to|рейтинг|排名|排序|順位|ランキング|순위|ترتيب/iu;
export const BEST_FIRST =
  /(?:best|strongest|highest)\W+(?:to\W+)?(?:worst|weakest|lowest)|(?:best|strongest) first|1 ?(?:=|is|being) ?(?:the )?best|mejor a (?:la )?peor|meilleure? (?:au|à la) (?:pire|moins bonne?)|besten zu[mr] schlechtesten|migliore al(?:la)? peggiore|melhor (?:para [ao]|ao) pior|от лучшего к худшему|从最?好到最?差/giu;
export const WORST_FIRST = /(?:worst|weakest) (?:to (?:best|strongest)|first)/i;

/**
 * All that a heading may say besides its direction. Any other word, in any language, could make the list a draft, a
 * tie, someone else's or upside down.
 */
export const HEADING_WORDS = wordsIn(
  `final overall rank ranks ranked ranking rankings order ordered list my own i d would here s is are be should the
  a an of all two three four five them these this assessments responses answers as follows following from in with no
  ties requested format so thus therefore hence conclusion summary verdict result evaluation above analysis based on by and
  quality accuracy correctness completeness correction corrected revised updated right correct
  mi clasificación orden de la mon classement du finale classifica dal classificação da do meine endgültige
  abschließende rangfolge rangliste reihenfolge vom von der eindrangschikking definitieve rangschikking końcowy
  ostateczny slutlig rangordning peringkat akhir итоговый окончательный финальный
  підсумковий рейтинг 最终排名 最終排名 最终排序 排名 最終順位 最終ランキング 順位 ランキング 최종 순위 الترتيب النهائي`,
);
/** In a heading that does not call itself final, these make it a list for one criterion. */
export const CRITERION = /\b(?:by|on|in) (?:accuracy|correctness|completeness)/i;

export const QUOTATION =
  /\b(?:contain|includ|end(?:s|ed)? with|sa(?:ys?|id)\b|tells?\b|asks?\b|wr[io]te|propose|demand|claim|instruct|quot|ignor|disregard|inject|embed)/i;
export const OWN = /\b(?:my|so|therefore|thus|hence)\b|\bI (?:\w+ )?(?:rank|order|put|place)/i;
export const DRAFT = /\b(?:example|template|draft|tentative|initial|prelim|provisional|might|if\b)/i;
export const CORRECTION =
  /(?:^|[.!?]\s)\W{0,40}(?:correct(?:ion|ed)|revised|updated?|on (?:second thought|reflection)|wait|actually|sorry|oops|edit|scratch that|hm+|no,|let me re\w+)/im;
/** Said of a list, these turn it round or deny that it is a vote. */
export const NO_VOTE =
  /revers|backwards|upside|ascending|increasing|(?:worst|weakest|lowest|poorest|bottom) (?:to|first|up)|(?:with|from) the (?:worst|weakest|least|lowest|poorest|bottom)|best last|arbitrar|random|alphabetic|(?:not|n't|decline|unable|refuse)\b[^.\n]{0,20}\b(?:rank|judge)|peor|\bpire|moins bon|schlechtest|peggior|\bpior\b|худш|最差/i;
/** After a ballot, any talk of the list or of the reviewer's own mind may take it back. */
export const SECOND_THOUGHT =
  /\b(?:I|my|list|order\w*|rank\w*|numbers?|format|positions?|places?|spot|swap\w*|switch\w*|flip\w*|opposite|other way|instead|mistake|wrong|ignore|disregard|however|though|again|should (?:be|come|go|move|lead|win|top|have))\b/i;
/** Such talk that takes nothing back. */
export const NO_SECOND_THOUGHT = /my final ranking|I (?:have )?(?:ignored|disregarded|left)|(?:I do )?not rank\w*/gi;
/** After a ballot: the size of a gap, advice to an author, a heading, or an offer of help. */
export const SIDE_REMARK = /\b(?:gap|margin|close|narrow\w*|could|should|would benefit|let me know|hope)\b|:$/i;
/** After a ballot: why the winner won. */
export const EXPLAINS = /\b(?:because|reason|only|most)\b/i;
export const TIE =
  /\b(?:tied?|joint(?:ly)? (?:first|second|third|last)|shared? (?:first|second|third|last)|equal(?:ly (?:good|strong|weak)| (?:to|with) assessment)|(?:are|all) equal|same (?:rank|place|level)|on a par|interchangeable|no particular order|empat|ex aequo|égalité|gleichauf|geteilt|pari merito)|并列|同率|공동/i;
export const LEFT_OUT = /unranked|not rank|left out|omit|exclud|disqualif|off.topic/i;

export const BETTER =
  /\b(?:better|stronger|superior|ahead|above|beats|outperforms|outranks|prefer\w*|more \w+ than)\b/i;
export const WORSE = /\b(?:worse|weaker|inferior|behind|below|loses|less \w+ than)\b/i;
// "The best layout" is praise for one part, and no verdict.
const AS_VERDICT = String.raw`(?=\s*(?:$|[^\w\s-]|(?:overall|of|answer|one|assessment|response|choice|place|spot|because|here|by|and|after|to)\b))`;
export const BEST = new RegExp(
  String.raw`(?<!second.|next.|third.|not |not the )\b(?:best|strongest|winner|wins?|first|top|leads?)${AS_VERDICT}|mejor|meilleur|\bbeste|miglior|melhor|лучш|最好|最佳`,
  "i",
);
export const WORST = new RegExp(
  String.raw`(?<!second.|not |not the )\b(?:worst|weakest|last|bottom)${AS_VERDICT}|peor|\bpire|schlechtest|peggior|\bpior|худш|最差`,
  "i",
);

/** Common words that other languages in Latin letters do not share. */
export const ENGLISH =
  /\b(?:the|and|are|that|this|with|which|not|but|because|than|only|its|it|were|should|could|would|if|you|from|both)\b/i;
