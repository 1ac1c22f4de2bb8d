// The texts on offer. The build analyses `essay`, which the page shows before the model arrives.

export const EXAMPLES = {
  essay: `Last summer I stayed at a small hotel near Kyoto with my friend Emma. Hotel had a beautiful garden, and it was very quiet at night.

One morning Emma found an old camera in a shop. She bought it for her father, because he is photographer. On the last day we took a bus to the station. The driver told us about his town. We had best summer of our lives!`,

  pronouns: `Ken saw a motorbike in the park. It was going very fast.

Later he went to a restaurant and ordered some noodles. They were delicious, so he thanked the cook. She smiled. "I made them this morning," she said. It was raining when he left.`,

  news: `Harbor Motors, a maker of electric buses, said on Monday that it would open a factory in Nagoya. The company lost money last year, but its sales have doubled since March.

"We expect to hire 400 people," said Lena Okafor, the chief executive. She joined the firm in 2019 and led its move into Asia.`,

  information: `A woman found a key on a beach. She gave the key to a fisherman, and the fisherman showed it to some children. The children knew about a locked box in an old boathouse. Inside the box was a letter.`,

  translation: `Library is next to station. Librarian gave me map of building and told me that oldest books are on second floor. I borrowed novel and read it on train.`,
};

/** Written without articles, as machine translation may be. */
export const WITHOUT_ARTICLES = "translation";
